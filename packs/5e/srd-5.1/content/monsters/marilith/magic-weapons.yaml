id: monsters.marilith.magic-weapons
type: monsterAction
extends: monster-actions.magic-weapons
