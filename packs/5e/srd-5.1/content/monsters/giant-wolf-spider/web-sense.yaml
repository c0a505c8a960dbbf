id: monsters.giant-wolf-spider.web-sense
type: monsterAction
extends: monster-actions.web-sense
