id: monsters.stirge.blood-drain
type: monsterAction
fields: { toHit: 5, damage: 1d4 + 3, damageType: piercing, ongoing: 1d4 + 3 }
