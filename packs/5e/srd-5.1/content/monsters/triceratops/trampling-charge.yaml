id: monsters.triceratops.trampling-charge
type: monsterAction
fields: { kind: trait, save: str, dc: 13, conditions: [conditions.prone] }
