id: monsters.young-brass-dragon.sleep-breath
type: monsterAction
fields: { variant: true, recharge: 5, save: con, dc: 14, conditions: [conditions.unconscious] }
