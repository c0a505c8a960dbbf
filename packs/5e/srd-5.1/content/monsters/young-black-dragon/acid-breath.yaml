id: monsters.young-black-dragon.acid-breath
type: monsterAction
fields: { recharge: 5, save: dex, dc: 14, saveDamage: 11d8, saveDamageType: acid, half: true }
