id: monsters.swarm-of-bats.keen-hearing
type: monsterAction
extends: monster-actions.keen-hearing
