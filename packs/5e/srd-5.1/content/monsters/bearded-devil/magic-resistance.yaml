id: monsters.bearded-devil.magic-resistance
type: monsterAction
extends: monster-actions.magic-resistance
