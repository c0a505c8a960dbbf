id: monsters.chimera.fire-breath
type: monsterAction
fields: { recharge: 5, save: dex, dc: 15, saveDamage: 7d8, saveDamageType: fire, half: true }
