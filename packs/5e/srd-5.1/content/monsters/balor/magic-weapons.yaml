id: monsters.balor.magic-weapons
type: monsterAction
extends: monster-actions.magic-weapons
