id: monsters.wight.sunlight-sensitivity
type: monsterAction
extends: monster-actions.sunlight-sensitivity
