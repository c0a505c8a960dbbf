id: monster-actions.devils-sight
type: monsterAction
fields: { kind: trait }
