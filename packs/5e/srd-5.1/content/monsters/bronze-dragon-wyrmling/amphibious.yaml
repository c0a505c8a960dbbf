id: monsters.bronze-dragon-wyrmling.amphibious
type: monsterAction
extends: monster-actions.amphibious
