id: monsters.wererat.bite
type: monsterAction
fields: { toHit: 4, damage: 1d4 + 2, damageType: piercing, save: con, dc: 11 }
