id: monsters.young-blue-dragon.bite
type: monsterAction
fields: { toHit: 9, damage: 2d10 + 5, damageType: piercing, damage2: 1d10, damage2Type: lightning }
