id: monsters.swarm-of-centipedes.swarm
type: monsterAction
extends: monster-actions.swarm
