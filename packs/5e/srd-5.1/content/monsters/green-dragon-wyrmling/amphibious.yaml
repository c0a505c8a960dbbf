id: monsters.green-dragon-wyrmling.amphibious
type: monsterAction
extends: monster-actions.amphibious
