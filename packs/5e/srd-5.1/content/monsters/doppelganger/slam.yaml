id: monsters.doppelganger.slam
type: monsterAction
fields: { toHit: 6, damage: 1d6 + 4, damageType: bludgeoning }
