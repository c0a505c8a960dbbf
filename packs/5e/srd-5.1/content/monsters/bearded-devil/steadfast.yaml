id: monsters.bearded-devil.steadfast
type: monsterAction
fields: { kind: trait }
