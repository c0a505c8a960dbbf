id: monsters.roper.false-appearance
type: monsterAction
fields: { kind: trait }
