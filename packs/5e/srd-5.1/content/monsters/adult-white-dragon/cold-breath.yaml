id: monsters.adult-white-dragon.cold-breath
type: monsterAction
fields: { recharge: 5, save: con, dc: 19, saveDamage: 12d8, saveDamageType: cold, half: true }
