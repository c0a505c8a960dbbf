id: monsters.bearded-devil.glaive
type: monsterAction
fields: { toHit: 5, damage: 1d10 + 3, damageType: slashing, save: con, dc: 12, ongoing: 1d10 }
