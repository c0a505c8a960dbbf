id: monsters.octopus.hold-breath
type: monsterAction
fields: { kind: trait }
