id: monsters.blood-hawk.keen-sight
type: monsterAction
extends: monster-actions.keen-sight
