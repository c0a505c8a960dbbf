id: monsters.xorn.treasure-sense
type: monsterAction
fields: { kind: trait }
