id: monsters.giant-crab.amphibious
type: monsterAction
extends: monster-actions.amphibious
