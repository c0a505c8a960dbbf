id: monster-actions.antimagic-susceptibility
type: monsterAction
fields: { kind: trait }
