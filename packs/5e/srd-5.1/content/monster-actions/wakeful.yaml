id: monster-actions.wakeful
type: monsterAction
fields: { kind: trait }
