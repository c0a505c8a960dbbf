id: monsters.shrieker.false-appearance
type: monsterAction
fields: { kind: trait }
