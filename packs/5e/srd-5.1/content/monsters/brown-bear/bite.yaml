id: monsters.brown-bear.bite
type: monsterAction
fields: { toHit: 5, damage: 1d8 + 4, damageType: piercing }
