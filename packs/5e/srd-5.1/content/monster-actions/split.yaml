id: monster-actions.split
type: monsterAction
fields: { kind: reaction }
