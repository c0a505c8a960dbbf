id: monsters.veteran.longsword
type: monsterAction
fields: { toHit: 5, damage: 1d8 + 3, damageType: slashing, twoHandedDamage: 1d10 + 3 }
