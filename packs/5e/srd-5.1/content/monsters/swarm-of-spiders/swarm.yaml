id: monsters.swarm-of-spiders.swarm
type: monsterAction
extends: monster-actions.swarm
