id: monster-actions.siege-monster
type: monsterAction
fields: { kind: trait }
