id: monsters.merfolk.amphibious
type: monsterAction
extends: monster-actions.amphibious
