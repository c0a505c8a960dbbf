id: monsters.earth-elemental.slam
type: monsterAction
fields: { toHit: 8, damage: 2d8 + 5, damageType: bludgeoning }
