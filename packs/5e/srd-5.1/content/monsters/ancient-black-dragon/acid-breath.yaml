id: monsters.ancient-black-dragon.acid-breath
type: monsterAction
fields: { recharge: 5, save: dex, dc: 22, saveDamage: 15d8, saveDamageType: acid, half: true }
