id: monster-actions.regeneration
type: monsterAction
fields: { kind: trait, heal: 10, affects: itself }
