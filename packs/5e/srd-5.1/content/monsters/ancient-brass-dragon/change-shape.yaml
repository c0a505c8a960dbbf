id: monsters.ancient-brass-dragon.change-shape
type: monsterAction
extends: monster-actions.change-shape
