id: monsters.wraith.sunlight-sensitivity
type: monsterAction
extends: monster-actions.sunlight-sensitivity
