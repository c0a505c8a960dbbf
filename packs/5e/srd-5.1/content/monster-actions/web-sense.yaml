id: monster-actions.web-sense
type: monsterAction
fields: { kind: trait }
