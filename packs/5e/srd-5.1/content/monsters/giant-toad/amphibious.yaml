id: monsters.giant-toad.amphibious
type: monsterAction
extends: monster-actions.amphibious
