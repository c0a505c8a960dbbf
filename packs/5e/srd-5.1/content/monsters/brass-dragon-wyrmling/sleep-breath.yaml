id: monsters.brass-dragon-wyrmling.sleep-breath
type: monsterAction
fields: { variant: true, recharge: 5, save: con, dc: 11, conditions: [conditions.unconscious] }
