id: monsters.giant-octopus.hold-breath
type: monsterAction
fields: { kind: trait }
