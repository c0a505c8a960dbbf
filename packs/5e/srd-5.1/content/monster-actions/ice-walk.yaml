id: monster-actions.ice-walk
type: monsterAction
fields: { kind: trait }
