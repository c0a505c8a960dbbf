id: monsters.gelatinous-cube.transparent
type: monsterAction
fields: { kind: trait }
