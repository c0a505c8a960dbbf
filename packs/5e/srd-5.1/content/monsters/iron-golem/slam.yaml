id: monsters.iron-golem.slam
type: monsterAction
fields: { toHit: 13, damage: 3d8 + 7, damageType: bludgeoning }
