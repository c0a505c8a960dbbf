id: monsters.solar.blinding-gaze
type: monsterAction
fields:
  kind: legendary
  cost: 3
  save: con
  dc: 15
  conditions: [conditions.blinded]
  magical: true
