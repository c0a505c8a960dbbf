id: monster-actions.change-shape
type: monsterAction
