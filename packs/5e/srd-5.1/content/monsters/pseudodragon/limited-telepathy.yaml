id: monsters.pseudodragon.limited-telepathy
type: monsterAction
fields: { kind: trait }
