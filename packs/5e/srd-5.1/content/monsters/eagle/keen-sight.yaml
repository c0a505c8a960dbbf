id: monsters.eagle.keen-sight
type: monsterAction
extends: monster-actions.keen-sight
