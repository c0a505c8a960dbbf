id: monsters.weretiger.bite
type: monsterAction
fields: { toHit: 5, damage: 1d10 + 3, damageType: piercing, save: con, dc: 13 }
