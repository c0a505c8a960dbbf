id: monsters.marilith.magic-resistance
type: monsterAction
extends: monster-actions.magic-resistance
