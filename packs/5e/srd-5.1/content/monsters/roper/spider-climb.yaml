id: monsters.roper.spider-climb
type: monsterAction
extends: monster-actions.spider-climb
