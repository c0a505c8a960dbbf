id: monsters.giant-wolf-spider.web-walker
type: monsterAction
extends: monster-actions.web-walker
