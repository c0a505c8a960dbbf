id: monsters.mummy-lord.blasphemous-word
type: monsterAction
fields:
  kind: legendary
  cost: 2
  save: con
  dc: 16
  conditions: [conditions.stunned]
  magical: true
