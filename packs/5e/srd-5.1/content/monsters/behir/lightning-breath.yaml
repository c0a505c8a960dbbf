id: monsters.behir.lightning-breath
type: monsterAction
fields: { recharge: 5, save: dex, dc: 16, saveDamage: 12d10, saveDamageType: lightning, half: true }
