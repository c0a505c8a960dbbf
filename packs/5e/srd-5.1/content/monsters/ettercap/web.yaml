id: monsters.ettercap.web
type: monsterAction
fields:
  recharge: 5
  toHit: 4
  attack: ranged
  maxSize: large
  hitConditions: [conditions.restrained]
