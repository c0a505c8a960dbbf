id: monsters.unicorn.magic-weapons
type: monsterAction
extends: monster-actions.magic-weapons
