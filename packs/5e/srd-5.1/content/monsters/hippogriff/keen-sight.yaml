id: monsters.hippogriff.keen-sight
type: monsterAction
extends: monster-actions.keen-sight
