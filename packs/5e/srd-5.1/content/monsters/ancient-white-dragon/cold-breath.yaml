id: monsters.ancient-white-dragon.cold-breath
type: monsterAction
fields: { recharge: 5, save: con, dc: 22, saveDamage: 16d8, saveDamageType: cold, half: true }
