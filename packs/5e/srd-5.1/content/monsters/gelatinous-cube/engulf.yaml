id: monsters.gelatinous-cube.engulf
type: monsterAction
fields:
  save: dex
  dc: 12
  saveDamage: 3d6
  saveDamageType: acid
  ongoing: 6d6
  ongoingType: acid
  conditions: [conditions.restrained]
  maxSize: large
