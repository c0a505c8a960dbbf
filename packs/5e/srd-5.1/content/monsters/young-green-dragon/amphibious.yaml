id: monsters.young-green-dragon.amphibious
type: monsterAction
extends: monster-actions.amphibious
