id: monsters.balor.magic-resistance
type: monsterAction
extends: monster-actions.magic-resistance
