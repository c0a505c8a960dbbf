id: monsters.tarrasque.swallow
type: monsterAction
fields:
  toHit: 19
  damage: 4d12 + 10
  damageType: piercing
  ongoing: 16d6
  ongoingType: acid
  hitConditions: [conditions.blinded, conditions.restrained]
  maxSize: large
