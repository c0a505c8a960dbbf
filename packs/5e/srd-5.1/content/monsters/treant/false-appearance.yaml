id: monsters.treant.false-appearance
type: monsterAction
extends: monster-actions.false-appearance
