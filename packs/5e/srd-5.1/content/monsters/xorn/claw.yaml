id: monsters.xorn.claw
type: monsterAction
fields: { toHit: 6, damage: 1d6 + 3, damageType: slashing }
