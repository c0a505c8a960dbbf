id: monsters.purple-worm.bite
type: monsterAction
fields:
  toHit: 9
  damage: 3d8 + 9
  damageType: piercing
  save: dex
  dc: 19
  ongoing: 6d6
  ongoingType: acid
  conditions: [conditions.blinded, conditions.restrained]
  maxSize: large
