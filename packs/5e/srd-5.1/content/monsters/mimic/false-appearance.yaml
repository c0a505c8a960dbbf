id: monsters.mimic.false-appearance
type: monsterAction
fields: { kind: trait }
