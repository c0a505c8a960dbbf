id: monsters.ancient-blue-dragon.lightning-breath
type: monsterAction
fields: { recharge: 5, save: dex, dc: 23, saveDamage: 16d10, saveDamageType: lightning, half: true }
