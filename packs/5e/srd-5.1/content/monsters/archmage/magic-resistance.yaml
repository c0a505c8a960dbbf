id: monsters.archmage.magic-resistance
type: monsterAction
extends: monster-actions.magic-resistance
