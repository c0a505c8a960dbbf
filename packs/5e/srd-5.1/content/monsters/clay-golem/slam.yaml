id: monsters.clay-golem.slam
type: monsterAction
fields: { toHit: 8, damage: 2d10 + 5, damageType: bludgeoning, save: con, dc: 15, saps: lasting }
