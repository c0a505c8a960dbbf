id: monsters.warhorse.trampling-charge
type: monsterAction
fields: { kind: trait, save: str, dc: 14, conditions: [conditions.prone] }
