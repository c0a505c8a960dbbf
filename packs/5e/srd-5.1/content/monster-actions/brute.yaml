id: monster-actions.brute
type: monsterAction
fields: { kind: trait }
