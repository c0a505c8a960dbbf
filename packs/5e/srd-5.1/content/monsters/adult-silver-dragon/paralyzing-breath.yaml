id: monsters.adult-silver-dragon.paralyzing-breath
type: monsterAction
fields: { variant: true, recharge: 5, save: con, dc: 20, conditions: [conditions.paralyzed] }
