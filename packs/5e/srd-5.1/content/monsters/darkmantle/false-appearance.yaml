id: monsters.darkmantle.false-appearance
type: monsterAction
fields: { kind: trait }
