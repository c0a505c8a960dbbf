id: monsters.ancient-brass-dragon.bite
type: monsterAction
fields: { toHit: 14, damage: 2d10 + 8, damageType: piercing }
