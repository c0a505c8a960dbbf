id: monsters.druid.quarterstaff
type: monsterAction
fields: { toHit: 2, damage: 1d6, damageType: bludgeoning, twoHandedDamage: 1d8 }
