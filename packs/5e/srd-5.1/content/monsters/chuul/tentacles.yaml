id: monsters.chuul.tentacles
type: monsterAction
fields: { save: con, dc: 13, conditions: [conditions.poisoned, conditions.paralyzed] }
