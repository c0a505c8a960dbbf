id: monsters.hell-hound.fire-breath
type: monsterAction
fields: { recharge: 5, save: dex, dc: 12, saveDamage: 6d6, saveDamageType: fire, half: true }
