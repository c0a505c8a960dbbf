id: monsters.ancient-silver-dragon.paralyzing-breath
type: monsterAction
fields: { variant: true, recharge: 5, save: con, dc: 24, conditions: [conditions.paralyzed] }
