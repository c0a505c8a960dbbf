id: monsters.magmin.touch
type: monsterAction
fields: { toHit: 4, damage: 2d6, damageType: fire, ongoing: 1d6, ongoingType: fire }
