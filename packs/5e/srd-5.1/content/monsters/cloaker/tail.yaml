id: monsters.cloaker.tail
type: monsterAction
fields: { toHit: 6, damage: 1d8 + 3, damageType: slashing }
