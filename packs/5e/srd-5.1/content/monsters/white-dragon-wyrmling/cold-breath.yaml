id: monsters.white-dragon-wyrmling.cold-breath
type: monsterAction
fields: { recharge: 5, save: con, dc: 12, saveDamage: 5d8, saveDamageType: cold, half: true }
