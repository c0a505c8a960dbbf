id: monsters.xorn.stone-camouflage
type: monsterAction
extends: monster-actions.stone-camouflage
