id: monsters.hobgoblin.longsword
type: monsterAction
fields: { toHit: 3, damage: 1d8 + 1, damageType: slashing, twoHandedDamage: 1d10 + 1 }
