id: monsters.pit-fiend.magic-resistance
type: monsterAction
extends: monster-actions.magic-resistance
