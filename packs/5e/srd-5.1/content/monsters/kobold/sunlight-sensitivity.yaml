id: monsters.kobold.sunlight-sensitivity
type: monsterAction
extends: monster-actions.sunlight-sensitivity
