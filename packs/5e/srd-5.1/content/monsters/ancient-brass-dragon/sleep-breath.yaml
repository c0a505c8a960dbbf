id: monsters.ancient-brass-dragon.sleep-breath
type: monsterAction
fields: { variant: true, recharge: 5, save: con, dc: 21, conditions: [conditions.unconscious] }
