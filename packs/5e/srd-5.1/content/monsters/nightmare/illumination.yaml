id: monsters.nightmare.illumination
type: monsterAction
extends: monster-actions.illumination
