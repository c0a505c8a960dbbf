id: monsters.adult-blue-dragon.lightning-breath
type: monsterAction
fields: { recharge: 5, save: dex, dc: 19, saveDamage: 12d10, saveDamageType: lightning, half: true }
