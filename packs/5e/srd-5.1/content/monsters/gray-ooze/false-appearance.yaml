id: monsters.gray-ooze.false-appearance
type: monsterAction
fields: { kind: trait }
