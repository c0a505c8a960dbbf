id: monsters.ice-devil.devils-sight
type: monsterAction
extends: monster-actions.devils-sight
