id: monsters.swarm-of-ravens.swarm
type: monsterAction
extends: monster-actions.swarm
