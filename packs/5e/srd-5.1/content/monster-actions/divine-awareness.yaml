id: monster-actions.divine-awareness
type: monsterAction
fields: { kind: trait }
