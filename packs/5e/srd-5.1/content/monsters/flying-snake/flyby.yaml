id: monsters.flying-snake.flyby
type: monsterAction
extends: monster-actions.flyby
