id: monsters.specter.sunlight-sensitivity
type: monsterAction
extends: monster-actions.sunlight-sensitivity
