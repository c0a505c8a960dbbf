id: monsters.ancient-copper-dragon.bite
type: monsterAction
fields: { toHit: 15, damage: 2d10 + 8, damageType: piercing }
