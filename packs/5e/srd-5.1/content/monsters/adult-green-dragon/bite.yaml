id: monsters.adult-green-dragon.bite
type: monsterAction
fields: { toHit: 11, damage: 2d10 + 6, damageType: piercing, damage2: 2d6, damage2Type: poison }
