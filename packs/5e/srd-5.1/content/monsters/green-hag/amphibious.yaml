id: monsters.green-hag.amphibious
type: monsterAction
extends: monster-actions.amphibious
