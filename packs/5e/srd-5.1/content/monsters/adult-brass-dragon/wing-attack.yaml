id: monsters.adult-brass-dragon.wing-attack
type: monsterAction
fields:
  kind: legendary
  cost: 2
  save: dex
  dc: 19
  saveDamage: 2d6 + 6
  saveDamageType: bludgeoning
  conditions: [conditions.prone]
