id: monsters.young-green-dragon.poison-breath
type: monsterAction
fields: { recharge: 5, save: con, dc: 14, saveDamage: 12d6, saveDamageType: poison, half: true }
