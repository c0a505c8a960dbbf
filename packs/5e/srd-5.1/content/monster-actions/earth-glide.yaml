id: monster-actions.earth-glide
type: monsterAction
fields: { kind: trait }
