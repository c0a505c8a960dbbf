id: monsters.adult-silver-dragon.bite
type: monsterAction
fields: { toHit: 13, damage: 2d10 + 8, damageType: piercing }
