id: monsters.chuul.amphibious
type: monsterAction
extends: monster-actions.amphibious
