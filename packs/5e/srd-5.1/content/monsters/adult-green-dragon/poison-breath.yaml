id: monsters.adult-green-dragon.poison-breath
type: monsterAction
fields: { recharge: 5, save: con, dc: 18, saveDamage: 16d6, saveDamageType: poison, half: true }
