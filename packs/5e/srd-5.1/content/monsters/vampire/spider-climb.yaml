id: monsters.vampire.spider-climb
type: monsterAction
extends: monster-actions.spider-climb
