id: monsters.ancient-black-dragon.amphibious
type: monsterAction
extends: monster-actions.amphibious
