id: monsters.gold-dragon-wyrmling.amphibious
type: monsterAction
extends: monster-actions.amphibious
