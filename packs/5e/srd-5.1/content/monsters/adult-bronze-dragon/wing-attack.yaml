id: monsters.adult-bronze-dragon.wing-attack
type: monsterAction
fields:
  kind: legendary
  cost: 2
  save: dex
  dc: 20
  saveDamage: 2d6 + 7
  saveDamageType: bludgeoning
  conditions: [conditions.prone]
