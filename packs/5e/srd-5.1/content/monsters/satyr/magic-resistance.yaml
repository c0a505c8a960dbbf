id: monsters.satyr.magic-resistance
type: monsterAction
extends: monster-actions.magic-resistance
