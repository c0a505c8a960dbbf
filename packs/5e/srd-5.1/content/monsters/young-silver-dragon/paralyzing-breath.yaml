id: monsters.young-silver-dragon.paralyzing-breath
type: monsterAction
fields: { variant: true, recharge: 5, save: con, dc: 17, conditions: [conditions.paralyzed] }
