id: monsters.phase-spider.web-walker
type: monsterAction
extends: monster-actions.web-walker
