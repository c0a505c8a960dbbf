id: monsters.hawk.keen-sight
type: monsterAction
extends: monster-actions.keen-sight
