id: monsters.silver-dragon-wyrmling.paralyzing-breath
type: monsterAction
fields: { variant: true, recharge: 5, save: con, dc: 13, conditions: [conditions.paralyzed] }
