id: monster-actions.rampage
type: monsterAction
fields: { kind: trait }
