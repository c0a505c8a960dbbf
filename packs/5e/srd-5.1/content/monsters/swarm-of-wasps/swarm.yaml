id: monsters.swarm-of-wasps.swarm
type: monsterAction
extends: monster-actions.swarm
