id: monsters.salamander.heated-body
type: monsterAction
fields: { kind: trait, damage: 2d6, damageType: fire }
