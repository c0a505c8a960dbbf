id: monsters.planetar.magic-resistance
type: monsterAction
extends: monster-actions.magic-resistance
