id: monsters.stone-golem.slam
type: monsterAction
fields: { toHit: 10, damage: 3d8 + 6, damageType: bludgeoning }
