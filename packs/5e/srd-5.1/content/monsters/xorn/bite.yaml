id: monsters.xorn.bite
type: monsterAction
fields: { toHit: 6, damage: 3d6 + 3, damageType: piercing }
