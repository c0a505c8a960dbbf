id: monsters.treant.slam
type: monsterAction
fields: { toHit: 10, damage: 3d6 + 6, damageType: bludgeoning }
