id: monsters.swarm-of-bats.swarm
type: monsterAction
extends: monster-actions.swarm
