id: monsters.steam-mephit.steam-breath
type: monsterAction
fields: { recharge: 6, save: dex, dc: 10, saveDamage: 1d8, saveDamageType: fire, half: true }
