id: monsters.ancient-blue-dragon.wing-attack
type: monsterAction
fields:
  kind: legendary
  cost: 2
  save: dex
  dc: 24
  saveDamage: 2d6 + 9
  saveDamageType: bludgeoning
  conditions: [conditions.prone]
