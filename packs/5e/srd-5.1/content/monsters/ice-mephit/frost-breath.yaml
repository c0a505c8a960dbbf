id: monsters.ice-mephit.frost-breath
type: monsterAction
fields: { recharge: 6, save: dex, dc: 10, saveDamage: 2d4, saveDamageType: cold, half: true }
