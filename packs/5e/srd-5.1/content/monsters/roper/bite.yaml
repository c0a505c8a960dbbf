id: monsters.roper.bite
type: monsterAction
fields: { toHit: 7, damage: 4d8 + 4, damageType: piercing }
