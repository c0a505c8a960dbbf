id: monsters.young-red-dragon.fire-breath
type: monsterAction
fields: { recharge: 5, save: dex, dc: 17, saveDamage: 16d6, saveDamageType: fire, half: true }
