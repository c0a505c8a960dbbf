id: monsters.swarm-of-rats.keen-smell
type: monsterAction
extends: monster-actions.keen-smell
