id: monsters.half-red-dragon-veteran.fire-breath
type: monsterAction
fields: { recharge: 5, save: dex, dc: 15, saveDamage: 7d6, saveDamageType: fire, half: true }
