id: monsters.giant-frog.amphibious
type: monsterAction
extends: monster-actions.amphibious
