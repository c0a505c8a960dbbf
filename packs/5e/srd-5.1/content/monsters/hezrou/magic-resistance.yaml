id: monsters.hezrou.magic-resistance
type: monsterAction
extends: monster-actions.magic-resistance
