id: monsters.iron-golem.poison-breath
type: monsterAction
fields: { recharge: 6, save: con, dc: 19, saveDamage: 10d8, saveDamageType: poison, half: true }
