id: monsters.ancient-green-dragon.bite
type: monsterAction
fields: { toHit: 15, damage: 2d10 + 8, damageType: piercing, damage2: 3d6, damage2Type: poison }
