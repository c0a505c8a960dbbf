id: monsters.blue-dragon-wyrmling.lightning-breath
type: monsterAction
fields: { recharge: 5, save: dex, dc: 12, saveDamage: 4d10, saveDamageType: lightning, half: true }
