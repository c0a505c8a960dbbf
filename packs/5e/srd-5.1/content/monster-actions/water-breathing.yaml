id: monster-actions.water-breathing
type: monsterAction
fields: { kind: trait }
