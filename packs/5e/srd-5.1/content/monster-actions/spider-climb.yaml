id: monster-actions.spider-climb
type: monsterAction
fields: { kind: trait }
