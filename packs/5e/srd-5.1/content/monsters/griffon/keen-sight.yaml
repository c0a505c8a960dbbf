id: monsters.griffon.keen-sight
type: monsterAction
extends: monster-actions.keen-sight
