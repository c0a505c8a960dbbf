id: monsters.awakened-tree.slam
type: monsterAction
fields: { toHit: 6, damage: 3d6 + 4, damageType: bludgeoning }
