id: monsters.gray-ooze.amorphous
type: monsterAction
extends: monster-actions.amorphous
