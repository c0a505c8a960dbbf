id: monsters.remorhaz.heated-body
type: monsterAction
fields: { kind: trait, damage: 3d6, damageType: fire }
