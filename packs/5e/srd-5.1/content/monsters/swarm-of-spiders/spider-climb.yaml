id: monsters.swarm-of-spiders.spider-climb
type: monsterAction
extends: monster-actions.spider-climb
