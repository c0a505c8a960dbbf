id: monsters.minotaur.reckless
type: monsterAction
extends: monster-actions.reckless
