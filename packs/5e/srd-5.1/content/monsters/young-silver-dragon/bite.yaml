id: monsters.young-silver-dragon.bite
type: monsterAction
fields: { toHit: 10, damage: 2d10 + 6, damageType: piercing }
