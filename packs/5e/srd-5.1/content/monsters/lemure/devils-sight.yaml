id: monsters.lemure.devils-sight
type: monsterAction
extends: monster-actions.devils-sight
