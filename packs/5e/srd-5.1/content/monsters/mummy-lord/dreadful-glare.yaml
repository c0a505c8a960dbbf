id: monsters.mummy-lord.dreadful-glare
type: monsterAction
fields:
  save: wis
  dc: 16
  conditions: [conditions.frightened]
  severeConditions: [conditions.paralyzed]
  magical: true
