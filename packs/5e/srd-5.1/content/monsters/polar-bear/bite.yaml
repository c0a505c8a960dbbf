id: monsters.polar-bear.bite
type: monsterAction
fields: { toHit: 7, damage: 1d8 + 5, damageType: piercing }
