id: monsters.black-bear.bite
type: monsterAction
fields: { toHit: 3, damage: 1d6 + 2, damageType: piercing }
