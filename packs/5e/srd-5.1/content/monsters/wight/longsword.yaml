id: monsters.wight.longsword
type: monsterAction
fields: { toHit: 4, damage: 1d8 + 2, damageType: slashing, twoHandedDamage: 1d10 + 2 }
