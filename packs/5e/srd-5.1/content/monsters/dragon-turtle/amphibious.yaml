id: monsters.dragon-turtle.amphibious
type: monsterAction
extends: monster-actions.amphibious
