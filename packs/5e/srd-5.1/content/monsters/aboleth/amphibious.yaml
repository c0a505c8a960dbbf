id: monsters.aboleth.amphibious
type: monsterAction
extends: monster-actions.amphibious
