id: monsters.wereboar.tusks
type: monsterAction
fields: { toHit: 5, damage: 2d6 + 3, damageType: slashing, save: con, dc: 12 }
