id: monsters.adult-black-dragon.acid-breath
type: monsterAction
fields: { recharge: 5, save: dex, dc: 18, saveDamage: 12d8, saveDamageType: acid, half: true }
