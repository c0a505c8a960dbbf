id: monsters.gorgon.trampling-charge
type: monsterAction
fields: { kind: trait, save: str, dc: 16, conditions: [conditions.prone] }
