id: monster-actions.incorporeal-movement
type: monsterAction
fields: { kind: trait }
