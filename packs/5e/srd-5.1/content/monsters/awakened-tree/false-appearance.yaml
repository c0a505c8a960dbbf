id: monsters.awakened-tree.false-appearance
type: monsterAction
extends: monster-actions.false-appearance
