id: monsters.oni.magic-weapons
type: monsterAction
extends: monster-actions.magic-weapons
