id: monsters.giant-toad.swallow
type: monsterAction
fields:
  toHit: 4
  damage: 1d10 + 2
  damageType: piercing
  damage2: 1d10
  damage2Type: poison
  ongoing: 3d6
  ongoingType: acid
  hitConditions: [conditions.blinded, conditions.restrained]
  maxSize: medium
