id: monsters.dust-mephit.blinding-breath
type: monsterAction
fields: { recharge: 6, save: dex, dc: 10, conditions: [conditions.blinded] }
