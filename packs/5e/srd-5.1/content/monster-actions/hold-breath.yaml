id: monster-actions.hold-breath
type: monsterAction
fields: { kind: trait }
