id: monsters.bone-devil.devils-sight
type: monsterAction
extends: monster-actions.devils-sight
