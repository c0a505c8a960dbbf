id: monsters.hell-hound.bite
type: monsterAction
fields: { toHit: 5, damage: 1d8 + 3, damageType: piercing, damage2: 2d6, damage2Type: fire }
