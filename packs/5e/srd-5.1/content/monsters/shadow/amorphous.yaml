id: monsters.shadow.amorphous
type: monsterAction
extends: monster-actions.amorphous
