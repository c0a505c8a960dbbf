id: monsters.xorn.earth-glide
type: monsterAction
extends: monster-actions.earth-glide
