id: monsters.adult-red-dragon.fire-breath
type: monsterAction
fields: { recharge: 5, save: dex, dc: 21, saveDamage: 18d6, saveDamageType: fire, half: true }
