id: monsters.glabrezu.pincer
type: monsterAction
fields:
  toHit: 9
  damage: 2d10 + 5
  damageType: bludgeoning
  maxSize: medium
  hitConditions: [conditions.grappled]
