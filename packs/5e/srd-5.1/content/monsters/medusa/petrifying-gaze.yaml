id: monsters.medusa.petrifying-gaze
type: monsterAction
fields:
  kind: trait
  save: con
  dc: 14
  conditions: [conditions.restrained]
  severeConditions: [conditions.petrified]
  magical: true
