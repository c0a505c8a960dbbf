id: monsters.ancient-silver-dragon.wing-attack
type: monsterAction
fields:
  kind: legendary
  cost: 2
  save: dex
  dc: 25
  saveDamage: 2d6 + 10
  saveDamageType: bludgeoning
  conditions: [conditions.prone]
