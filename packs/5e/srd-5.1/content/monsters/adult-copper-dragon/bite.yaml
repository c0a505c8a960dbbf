id: monsters.adult-copper-dragon.bite
type: monsterAction
fields: { toHit: 11, damage: 2d10 + 6, damageType: piercing }
