id: monsters.berserker.reckless
type: monsterAction
extends: monster-actions.reckless
