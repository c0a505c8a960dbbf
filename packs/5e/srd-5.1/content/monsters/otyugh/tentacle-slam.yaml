id: monsters.otyugh.tentacle-slam
type: monsterAction
fields:
  save: con
  dc: 14
  saveDamage: 2d6 + 3
  saveDamageType: bludgeoning
  conditions: [conditions.stunned]
  half: true
