id: monsters.young-green-dragon.bite
type: monsterAction
fields: { toHit: 7, damage: 2d10 + 4, damageType: piercing, damage2: 2d6, damage2Type: poison }
