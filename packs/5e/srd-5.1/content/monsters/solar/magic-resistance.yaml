id: monsters.solar.magic-resistance
type: monsterAction
extends: monster-actions.magic-resistance
