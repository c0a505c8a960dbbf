id: monsters.drider.sunlight-sensitivity
type: monsterAction
extends: monster-actions.sunlight-sensitivity
