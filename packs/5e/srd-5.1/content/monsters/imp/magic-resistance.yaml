id: monsters.imp.magic-resistance
type: monsterAction
extends: monster-actions.magic-resistance
