id: monsters.swarm-of-rats.swarm
type: monsterAction
extends: monster-actions.swarm
