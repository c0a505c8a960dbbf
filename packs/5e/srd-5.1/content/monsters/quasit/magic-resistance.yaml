id: monsters.quasit.magic-resistance
type: monsterAction
extends: monster-actions.magic-resistance
