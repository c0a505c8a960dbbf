id: monsters.giant-octopus.tentacles
type: monsterAction
fields:
  toHit: 5
  damage: 2d6 + 3
  damageType: bludgeoning
  hitConditions: [conditions.grappled, conditions.restrained]
