id: monsters.cloaker.false-appearance
type: monsterAction
fields: { kind: trait }
