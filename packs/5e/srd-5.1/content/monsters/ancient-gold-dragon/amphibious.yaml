id: monsters.ancient-gold-dragon.amphibious
type: monsterAction
extends: monster-actions.amphibious
