id: monsters.adult-silver-dragon.wing-attack
type: monsterAction
fields:
  kind: legendary
  cost: 2
  save: dex
  dc: 22
  saveDamage: 2d6 + 8
  saveDamageType: bludgeoning
  conditions: [conditions.prone]
