id: monsters.chain-devil.devils-sight
type: monsterAction
extends: monster-actions.devils-sight
