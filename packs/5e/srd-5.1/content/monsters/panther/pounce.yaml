id: monsters.panther.pounce
type: monsterAction
fields: { kind: trait, save: str, dc: 12, conditions: [conditions.prone] }
