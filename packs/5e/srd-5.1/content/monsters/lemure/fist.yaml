id: monsters.lemure.fist
type: monsterAction
fields: { toHit: 3, damage: 1d4, damageType: bludgeoning }
