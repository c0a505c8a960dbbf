id: monster-actions.immutable-form
type: monsterAction
fields: { kind: trait }
