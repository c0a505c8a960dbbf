id: monsters.young-white-dragon.cold-breath
type: monsterAction
fields: { recharge: 5, save: con, dc: 15, saveDamage: 10d8, saveDamageType: cold, half: true }
