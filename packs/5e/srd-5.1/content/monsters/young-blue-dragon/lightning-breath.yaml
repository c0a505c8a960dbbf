id: monsters.young-blue-dragon.lightning-breath
type: monsterAction
fields: { recharge: 5, save: dex, dc: 16, saveDamage: 10d10, saveDamageType: lightning, half: true }
