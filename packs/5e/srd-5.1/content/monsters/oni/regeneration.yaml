id: monsters.oni.regeneration
type: monsterAction
extends: monster-actions.regeneration
