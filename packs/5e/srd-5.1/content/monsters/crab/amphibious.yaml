id: monsters.crab.amphibious
type: monsterAction
extends: monster-actions.amphibious
