id: monsters.aboleth.enslave
type: monsterAction
fields: { dailyUses: 3, save: wis, dc: 14, conditions: [conditions.charmed], magical: true }
