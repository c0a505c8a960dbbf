id: monster-actions.illumination
type: monsterAction
fields: { kind: trait }
