id: monsters.fire-elemental.touch
type: monsterAction
fields: { toHit: 6, damage: 2d6 + 3, damageType: fire, ongoing: 1d10, ongoingType: fire }
