id: monsters.swarm-of-beetles.swarm
type: monsterAction
extends: monster-actions.swarm
