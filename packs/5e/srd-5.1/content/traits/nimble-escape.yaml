id: traits.nimble-escape
type: monsterAction
fields: { kind: trait }
