id: monsters.adult-gold-dragon.change-shape
type: monsterAction
extends: monster-actions.change-shape
