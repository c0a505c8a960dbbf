id: monsters.young-red-dragon.bite
type: monsterAction
fields: { toHit: 10, damage: 2d10 + 6, damageType: piercing, damage2: 1d6, damage2Type: fire }
