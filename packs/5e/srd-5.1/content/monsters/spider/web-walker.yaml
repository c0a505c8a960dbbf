id: monsters.spider.web-walker
type: monsterAction
extends: monster-actions.web-walker
