id: monsters.plesiosaurus.hold-breath
type: monsterAction
fields: { kind: trait }
