id: monster-actions.rejuvenation
type: monsterAction
fields: { kind: trait }
