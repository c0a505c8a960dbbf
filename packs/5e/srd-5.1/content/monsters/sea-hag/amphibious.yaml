id: monsters.sea-hag.amphibious
type: monsterAction
extends: monster-actions.amphibious
