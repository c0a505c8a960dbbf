id: monsters.elephant.trampling-charge
type: monsterAction
fields: { kind: trait, save: str, dc: 12, conditions: [conditions.prone] }
