id: monsters.giant-wolf-spider.spider-climb
type: monsterAction
extends: monster-actions.spider-climb
