id: monsters.giant-spider.web-sense
type: monsterAction
extends: monster-actions.web-sense
