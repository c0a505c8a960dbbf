id: monsters.bone-devil.magic-resistance
type: monsterAction
extends: monster-actions.magic-resistance
