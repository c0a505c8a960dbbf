id: monsters.lion.keen-smell
type: monsterAction
extends: monster-actions.keen-smell
