id: monsters.werebear.bite
type: monsterAction
fields: { toHit: 7, damage: 2d10 + 4, damageType: piercing, save: con, dc: 14 }
