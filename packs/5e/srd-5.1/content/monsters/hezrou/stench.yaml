id: monsters.hezrou.stench
type: monsterAction
fields: { kind: trait, save: con, dc: 14, conditions: [conditions.poisoned] }
