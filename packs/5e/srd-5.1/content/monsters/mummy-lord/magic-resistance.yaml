id: monsters.mummy-lord.magic-resistance
type: monsterAction
extends: monster-actions.magic-resistance
