id: monsters.aboleth.probing-telepathy
type: monsterAction
fields: { kind: trait }
