id: monsters.horned-devil.tail
type: monsterAction
fields: { toHit: 10, damage: 1d8 + 6, damageType: piercing, save: con, dc: 17, ongoing: 3d6 }
