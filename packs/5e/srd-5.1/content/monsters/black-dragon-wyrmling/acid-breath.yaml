id: monsters.black-dragon-wyrmling.acid-breath
type: monsterAction
fields: { recharge: 5, save: dex, dc: 11, saveDamage: 5d8, saveDamageType: acid, half: true }
