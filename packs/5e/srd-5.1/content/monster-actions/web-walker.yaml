id: monster-actions.web-walker
type: monsterAction
fields: { kind: trait }
