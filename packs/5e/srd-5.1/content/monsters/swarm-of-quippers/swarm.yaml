id: monsters.swarm-of-quippers.swarm
type: monsterAction
extends: monster-actions.swarm
