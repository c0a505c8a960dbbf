id: monsters.kraken.fling
type: monsterAction
fields: { hitConditions: [conditions.prone], damage: 6d6, damageType: bludgeoning, maxSize: large }
