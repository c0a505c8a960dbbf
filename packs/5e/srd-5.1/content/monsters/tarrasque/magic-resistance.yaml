id: monsters.tarrasque.magic-resistance
type: monsterAction
extends: monster-actions.magic-resistance
