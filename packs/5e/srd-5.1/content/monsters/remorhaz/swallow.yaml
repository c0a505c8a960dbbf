id: monsters.remorhaz.swallow
type: monsterAction
fields:
  toHit: 11
  damage: 6d10 + 7
  damageType: piercing
  damage2: 3d6
  damage2Type: fire
  ongoing: 6d6
  ongoingType: acid
  hitConditions: [conditions.blinded, conditions.restrained]
  maxSize: medium
