id: monsters.pseudodragon.magic-resistance
type: monsterAction
extends: monster-actions.magic-resistance
