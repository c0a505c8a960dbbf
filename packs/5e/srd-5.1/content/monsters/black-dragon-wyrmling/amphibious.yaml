id: monsters.black-dragon-wyrmling.amphibious
type: monsterAction
extends: monster-actions.amphibious
