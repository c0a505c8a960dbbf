id: monsters.ancient-red-dragon.fire-breath
type: monsterAction
fields: { recharge: 5, save: dex, dc: 24, saveDamage: 26d6, saveDamageType: fire, half: true }
