id: monsters.ankheg.acid-spray
type: monsterAction
fields: { recharge: 6, save: dex, dc: 13, saveDamage: 3d6, saveDamageType: acid, half: true }
