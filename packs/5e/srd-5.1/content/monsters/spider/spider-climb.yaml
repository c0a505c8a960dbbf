id: monsters.spider.spider-climb
type: monsterAction
extends: monster-actions.spider-climb
