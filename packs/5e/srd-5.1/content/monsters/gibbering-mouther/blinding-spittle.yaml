id: monsters.gibbering-mouther.blinding-spittle
type: monsterAction
fields: { recharge: 5, save: dex, dc: 13, conditions: [conditions.blinded] }
