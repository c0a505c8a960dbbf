id: monsters.mummy.dreadful-glare
type: monsterAction
fields:
  save: wis
  dc: 11
  conditions: [conditions.frightened]
  severeConditions: [conditions.paralyzed]
  magical: true
