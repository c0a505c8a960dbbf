id: monster-actions.teleport
type: monsterAction
