id: monsters.giant-frog.swallow
type: monsterAction
fields:
  toHit: 3
  damage: 1d6 + 1
  damageType: piercing
  ongoing: 2d4
  ongoingType: acid
  hitConditions: [conditions.blinded, conditions.restrained]
  maxSize: small
