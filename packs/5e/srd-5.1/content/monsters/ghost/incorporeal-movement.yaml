id: monsters.ghost.incorporeal-movement
type: monsterAction
extends: monster-actions.incorporeal-movement
