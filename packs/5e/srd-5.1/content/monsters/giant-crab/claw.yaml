id: monsters.giant-crab.claw
type: monsterAction
fields: { toHit: 3, damage: 1d6 + 1, damageType: bludgeoning, hitConditions: [conditions.grappled] }
