id: monsters.horned-devil.devils-sight
type: monsterAction
extends: monster-actions.devils-sight
