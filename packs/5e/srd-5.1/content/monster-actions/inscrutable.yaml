id: monster-actions.inscrutable
type: monsterAction
fields: { kind: trait }
