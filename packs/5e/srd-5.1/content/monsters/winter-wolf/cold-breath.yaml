id: monsters.winter-wolf.cold-breath
type: monsterAction
fields: { recharge: 5, save: dex, dc: 12, saveDamage: 4d8, saveDamageType: cold, half: true }
