id: monsters.adult-silver-dragon.change-shape
type: monsterAction
extends: monster-actions.change-shape
