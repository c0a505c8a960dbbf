id: monster-actions.amphibious
type: monsterAction
fields: { kind: trait }
