id: monsters.horned-devil.magic-resistance
type: monsterAction
extends: monster-actions.magic-resistance
