id: monsters.glabrezu.fist
type: monsterAction
fields: { toHit: 9, damage: 2d4 + 2, damageType: bludgeoning }
