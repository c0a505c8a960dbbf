id: monsters.adult-gold-dragon.amphibious
type: monsterAction
extends: monster-actions.amphibious
