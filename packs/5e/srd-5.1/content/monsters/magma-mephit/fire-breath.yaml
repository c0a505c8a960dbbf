id: monsters.magma-mephit.fire-breath
type: monsterAction
fields: { recharge: 6, save: dex, dc: 11, saveDamage: 2d6, saveDamageType: fire, half: true }
