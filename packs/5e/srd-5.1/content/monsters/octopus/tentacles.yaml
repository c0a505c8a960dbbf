id: monsters.octopus.tentacles
type: monsterAction
fields: { toHit: 4, damage: 1, damageType: bludgeoning, hitConditions: [conditions.grappled] }
