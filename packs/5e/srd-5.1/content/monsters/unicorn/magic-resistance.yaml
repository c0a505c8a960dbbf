id: monsters.unicorn.magic-resistance
type: monsterAction
extends: monster-actions.magic-resistance
