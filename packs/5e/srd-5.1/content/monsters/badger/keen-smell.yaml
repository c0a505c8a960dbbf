id: monsters.badger.keen-smell
type: monsterAction
extends: monster-actions.keen-smell
