id: monsters.gargoyle.false-appearance
type: monsterAction
fields: { kind: trait }
