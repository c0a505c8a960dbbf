id: monsters.brown-bear.keen-smell
type: monsterAction
extends: monster-actions.keen-smell
