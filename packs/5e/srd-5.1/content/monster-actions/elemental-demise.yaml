id: monster-actions.elemental-demise
type: monsterAction
fields: { kind: trait }
