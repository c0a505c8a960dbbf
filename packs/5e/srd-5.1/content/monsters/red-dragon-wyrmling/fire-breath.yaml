id: monsters.red-dragon-wyrmling.fire-breath
type: monsterAction
fields: { recharge: 5, save: dex, dc: 13, saveDamage: 7d6, saveDamageType: fire, half: true }
