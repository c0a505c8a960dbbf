id: monsters.behir.swallow
type: monsterAction
fields:
  toHit: 10
  damage: 3d10 + 6
  damageType: piercing
  ongoing: 6d6
  ongoingType: acid
  hitConditions: [conditions.blinded, conditions.restrained]
  maxSize: medium
