id: monsters.kraken.bite
type: monsterAction
fields: { toHit: 17, damage: 3d8 + 10, damageType: piercing, ongoing: 12d6, ongoingType: acid }
