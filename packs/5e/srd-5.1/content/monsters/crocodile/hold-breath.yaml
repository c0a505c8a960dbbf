id: monsters.crocodile.hold-breath
type: monsterAction
extends: monster-actions.hold-breath
