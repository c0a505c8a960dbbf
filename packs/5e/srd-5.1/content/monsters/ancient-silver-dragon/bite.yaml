id: monsters.ancient-silver-dragon.bite
type: monsterAction
fields: { toHit: 17, damage: 2d10 + 10, damageType: piercing }
