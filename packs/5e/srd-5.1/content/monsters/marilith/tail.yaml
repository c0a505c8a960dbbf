id: monsters.marilith.tail
type: monsterAction
fields:
  toHit: 9
  damage: 2d10 + 4
  damageType: bludgeoning
  maxSize: medium
  hitConditions: [conditions.grappled, conditions.restrained]
