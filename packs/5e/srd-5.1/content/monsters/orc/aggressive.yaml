id: monsters.orc.aggressive
type: monsterAction
fields: { kind: trait }
