id: monster-actions.false-appearance
type: monsterAction
fields: { kind: trait }
