id: monsters.rug-of-smothering.false-appearance
type: monsterAction
fields: { kind: trait }
