id: monsters.adult-red-dragon.bite
type: monsterAction
fields: { toHit: 14, damage: 2d10 + 8, damageType: piercing, damage2: 2d6, damage2Type: fire }
