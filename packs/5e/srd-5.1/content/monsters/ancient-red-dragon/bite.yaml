id: monsters.ancient-red-dragon.bite
type: monsterAction
fields: { toHit: 17, damage: 2d10 + 10, damageType: piercing, damage2: 4d6, damage2Type: fire }
