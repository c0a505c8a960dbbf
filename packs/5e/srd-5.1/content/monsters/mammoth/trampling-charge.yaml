id: monsters.mammoth.trampling-charge
type: monsterAction
fields: { kind: trait, save: str, dc: 18, conditions: [conditions.prone] }
