id: monsters.ancient-copper-dragon.change-shape
type: monsterAction
extends: monster-actions.change-shape
