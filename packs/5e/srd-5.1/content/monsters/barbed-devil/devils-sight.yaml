id: monsters.barbed-devil.devils-sight
type: monsterAction
extends: monster-actions.devils-sight
