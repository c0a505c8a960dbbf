id: monsters.swarm-of-spiders.web-walker
type: monsterAction
extends: monster-actions.web-walker
