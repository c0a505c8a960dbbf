id: monsters.saber-toothed-tiger.pounce
type: monsterAction
fields: { kind: trait, save: str, dc: 14, conditions: [conditions.prone] }
