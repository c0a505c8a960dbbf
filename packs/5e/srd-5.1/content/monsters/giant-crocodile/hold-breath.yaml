id: monsters.giant-crocodile.hold-breath
type: monsterAction
fields: { kind: trait }
