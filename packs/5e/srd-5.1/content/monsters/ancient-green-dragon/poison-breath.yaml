id: monsters.ancient-green-dragon.poison-breath
type: monsterAction
fields: { recharge: 5, save: con, dc: 22, saveDamage: 22d6, saveDamageType: poison, half: true }
