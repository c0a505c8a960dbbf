id: monsters.violet-fungus.false-appearance
type: monsterAction
fields: { kind: trait }
