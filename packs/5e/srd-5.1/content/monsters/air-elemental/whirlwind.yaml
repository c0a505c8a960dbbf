id: monsters.air-elemental.whirlwind
type: monsterAction
fields:
  recharge: 4
  save: str
  dc: 13
  saveDamage: 3d8 + 2
  saveDamageType: bludgeoning
  conditions: [conditions.prone]
  half: true
