id: monsters.sahuagin.bite
type: monsterAction
fields: { toHit: 3, damage: 1d4 + 1, damageType: piercing }
