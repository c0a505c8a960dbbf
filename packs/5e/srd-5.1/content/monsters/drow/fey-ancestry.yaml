id: monsters.drow.fey-ancestry
type: monsterAction
extends: monster-actions.fey-ancestry
