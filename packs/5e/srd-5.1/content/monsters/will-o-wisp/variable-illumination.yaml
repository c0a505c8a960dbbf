id: monsters.will-o-wisp.variable-illumination
type: monsterAction
fields: { kind: trait }
