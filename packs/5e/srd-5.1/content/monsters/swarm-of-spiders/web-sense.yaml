id: monsters.swarm-of-spiders.web-sense
type: monsterAction
extends: monster-actions.web-sense
