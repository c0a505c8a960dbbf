id: monsters.giant-scorpion.claw
type: monsterAction
fields: { toHit: 4, damage: 1d8 + 2, damageType: bludgeoning, hitConditions: [conditions.grappled] }
