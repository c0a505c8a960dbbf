id: monsters.night-hag.magic-resistance
type: monsterAction
extends: monster-actions.magic-resistance
