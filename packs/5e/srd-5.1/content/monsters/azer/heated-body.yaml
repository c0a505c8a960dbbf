id: monsters.azer.heated-body
type: monsterAction
fields: { kind: trait, damage: 1d10, damageType: fire }
