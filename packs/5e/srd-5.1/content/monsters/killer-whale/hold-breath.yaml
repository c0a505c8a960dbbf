id: monsters.killer-whale.hold-breath
type: monsterAction
fields: { kind: trait }
