id: monsters.shambling-mound.slam
type: monsterAction
fields: { toHit: 7, damage: 2d8 + 4, damageType: bludgeoning }
