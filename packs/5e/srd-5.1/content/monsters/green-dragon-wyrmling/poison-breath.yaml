id: monsters.green-dragon-wyrmling.poison-breath
type: monsterAction
fields: { recharge: 5, save: con, dc: 11, saveDamage: 6d6, saveDamageType: poison, half: true }
