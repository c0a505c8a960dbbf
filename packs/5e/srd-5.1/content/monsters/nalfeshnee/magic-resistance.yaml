id: monsters.nalfeshnee.magic-resistance
type: monsterAction
extends: monster-actions.magic-resistance
