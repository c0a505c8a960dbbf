id: monsters.frog.amphibious
type: monsterAction
extends: monster-actions.amphibious
