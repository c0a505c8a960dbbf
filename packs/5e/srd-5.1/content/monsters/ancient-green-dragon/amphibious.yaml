id: monsters.ancient-green-dragon.amphibious
type: monsterAction
extends: monster-actions.amphibious
