id: monsters.basilisk.bite
type: monsterAction
fields: { toHit: 5, damage: 2d6 + 3, damageType: piercing, damage2: 2d6, damage2Type: poison }
