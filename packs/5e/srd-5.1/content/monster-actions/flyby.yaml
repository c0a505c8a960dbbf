id: monster-actions.flyby
type: monsterAction
fields: { kind: trait }
