id: monsters.dretch.fetid-cloud
type: monsterAction
fields: { dailyUses: 1, save: con, dc: 11, conditions: [conditions.poisoned] }
