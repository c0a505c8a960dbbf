id: monsters.vrock.spores
type: monsterAction
fields:
  recharge: 6
  save: con
  dc: 14
  ongoing: 1d10
  ongoingType: poison
  conditions: [conditions.poisoned]
