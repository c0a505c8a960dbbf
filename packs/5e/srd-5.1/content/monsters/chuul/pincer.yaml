id: monsters.chuul.pincer
type: monsterAction
fields:
  toHit: 6
  damage: 2d6 + 4
  damageType: bludgeoning
  maxSize: large
  hitConditions: [conditions.grappled]
