id: monsters.giant-spider.spider-climb
type: monsterAction
extends: monster-actions.spider-climb
