id: monsters.ghost.possession
type: monsterAction
fields: { recharge: 6, save: cha, dc: 13, conditions: [conditions.incapacitated] }
