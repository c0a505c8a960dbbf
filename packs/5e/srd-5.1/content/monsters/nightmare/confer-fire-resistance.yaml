id: monsters.nightmare.confer-fire-resistance
type: monsterAction
fields: { kind: trait }
