id: monsters.swarm-of-insects.swarm
type: monsterAction
extends: monster-actions.swarm
