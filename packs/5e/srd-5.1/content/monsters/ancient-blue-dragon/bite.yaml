id: monsters.ancient-blue-dragon.bite
type: monsterAction
fields: { toHit: 16, damage: 2d10 + 9, damageType: piercing, damage2: 2d10, damage2Type: lightning }
