id: monsters.merrow.amphibious
type: monsterAction
extends: monster-actions.amphibious
