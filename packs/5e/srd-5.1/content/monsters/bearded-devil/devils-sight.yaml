id: monsters.bearded-devil.devils-sight
type: monsterAction
extends: monster-actions.devils-sight
