id: monsters.otyugh.limited-telepathy
type: monsterAction
fields: { kind: trait }
