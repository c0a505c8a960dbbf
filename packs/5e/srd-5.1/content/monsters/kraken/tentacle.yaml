id: monsters.kraken.tentacle
type: monsterAction
fields:
  toHit: 17
  damage: 3d6 + 10
  damageType: bludgeoning
  hitConditions: [conditions.grappled, conditions.restrained]
