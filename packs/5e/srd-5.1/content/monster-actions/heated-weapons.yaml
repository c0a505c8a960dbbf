id: monster-actions.heated-weapons
type: monsterAction
fields: { kind: trait }
