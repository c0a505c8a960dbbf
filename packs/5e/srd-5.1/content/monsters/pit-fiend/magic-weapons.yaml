id: monsters.pit-fiend.magic-weapons
type: monsterAction
extends: monster-actions.magic-weapons
