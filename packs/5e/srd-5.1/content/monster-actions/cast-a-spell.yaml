id: monster-actions.cast-a-spell
type: monsterAction
fields: { kind: legendary, cost: 3 }
