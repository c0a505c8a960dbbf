id: monsters.drow.sunlight-sensitivity
type: monsterAction
extends: monster-actions.sunlight-sensitivity
