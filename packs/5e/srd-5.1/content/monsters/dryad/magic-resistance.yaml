id: monsters.dryad.magic-resistance
type: monsterAction
extends: monster-actions.magic-resistance
