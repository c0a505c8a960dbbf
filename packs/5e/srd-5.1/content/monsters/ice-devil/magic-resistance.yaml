id: monsters.ice-devil.magic-resistance
type: monsterAction
extends: monster-actions.magic-resistance
