id: monsters.water-elemental.whelm
type: monsterAction
fields:
  recharge: 4
  save: str
  dc: 15
  saveDamage: 2d8 + 4
  saveDamageType: bludgeoning
  ongoing: 2d8 + 4
  ongoingType: bludgeoning
  conditions: [conditions.grappled, conditions.restrained]
  maxSize: large
