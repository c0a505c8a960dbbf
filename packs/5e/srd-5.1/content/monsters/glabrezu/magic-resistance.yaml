id: monsters.glabrezu.magic-resistance
type: monsterAction
extends: monster-actions.magic-resistance
