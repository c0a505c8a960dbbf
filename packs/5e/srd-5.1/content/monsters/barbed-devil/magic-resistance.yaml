id: monsters.barbed-devil.magic-resistance
type: monsterAction
extends: monster-actions.magic-resistance
