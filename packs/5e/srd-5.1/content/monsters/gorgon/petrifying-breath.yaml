id: monsters.gorgon.petrifying-breath
type: monsterAction
fields: { recharge: 5, save: con, dc: 13, conditions: [conditions.restrained] }
