id: monsters.dragon-turtle.steam-breath
type: monsterAction
fields: { recharge: 5, save: con, dc: 18, saveDamage: 15d6, saveDamageType: fire, half: true }
