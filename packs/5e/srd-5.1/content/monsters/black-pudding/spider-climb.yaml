id: monsters.black-pudding.spider-climb
type: monsterAction
extends: monster-actions.spider-climb
