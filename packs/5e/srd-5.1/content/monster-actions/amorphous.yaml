id: monster-actions.amorphous
type: monsterAction
fields: { kind: trait }
