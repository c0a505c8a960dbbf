id: monsters.vrock.magic-resistance
type: monsterAction
extends: monster-actions.magic-resistance
