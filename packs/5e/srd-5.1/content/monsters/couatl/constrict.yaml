id: monsters.couatl.constrict
type: monsterAction
fields:
  toHit: 6
  damage: 2d6 + 3
  damageType: bludgeoning
  maxSize: medium
  hitConditions: [conditions.grappled, conditions.restrained]
