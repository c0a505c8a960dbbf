id: monsters.young-gold-dragon.amphibious
type: monsterAction
extends: monster-actions.amphibious
