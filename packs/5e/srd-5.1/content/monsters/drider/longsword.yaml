id: monsters.drider.longsword
type: monsterAction
fields: { toHit: 6, damage: 1d8 + 3, damageType: slashing, twoHandedDamage: 1d10 + 3 }
