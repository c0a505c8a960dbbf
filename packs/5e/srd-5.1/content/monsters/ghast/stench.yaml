id: monsters.ghast.stench
type: monsterAction
fields: { kind: trait, save: con, dc: 10, conditions: [conditions.poisoned] }
