id: monsters.cat.keen-smell
type: monsterAction
extends: monster-actions.keen-smell
