id: monsters.bulette.deadly-leap
type: monsterAction
fields:
  saveDamage: 3d6 + 4
  saveDamageType: bludgeoning
  damage2: 3d6 + 4
  damage2Type: slashing
  conditions: [conditions.prone]
  save: dex
  dc: 16
  half: true
  otherSave: str
