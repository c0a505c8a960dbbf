id: monsters.adult-brass-dragon.sleep-breath
type: monsterAction
fields: { variant: true, recharge: 5, save: con, dc: 18, conditions: [conditions.unconscious] }
