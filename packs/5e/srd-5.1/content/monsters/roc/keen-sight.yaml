id: monsters.roc.keen-sight
type: monsterAction
extends: monster-actions.keen-sight
