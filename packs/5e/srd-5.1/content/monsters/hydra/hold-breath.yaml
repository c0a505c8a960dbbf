id: monsters.hydra.hold-breath
type: monsterAction
fields: { kind: trait }
