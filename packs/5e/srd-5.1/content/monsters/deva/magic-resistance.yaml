id: monsters.deva.magic-resistance
type: monsterAction
extends: monster-actions.magic-resistance
