id: monsters.duergar.sunlight-sensitivity
type: monsterAction
extends: monster-actions.sunlight-sensitivity
