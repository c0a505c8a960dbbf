id: monsters.earth-elemental.earth-glide
type: monsterAction
extends: monster-actions.earth-glide
