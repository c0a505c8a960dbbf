id: monsters.erinyes.magic-resistance
type: monsterAction
extends: monster-actions.magic-resistance
