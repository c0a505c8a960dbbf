id: monsters.air-elemental.slam
type: monsterAction
fields: { toHit: 8, damage: 2d8 + 5, damageType: bludgeoning }
