id: monsters.swarm-of-quippers.water-breathing
type: monsterAction
extends: monster-actions.water-breathing
