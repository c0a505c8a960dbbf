id: monsters.imp.devils-sight
type: monsterAction
extends: monster-actions.devils-sight
