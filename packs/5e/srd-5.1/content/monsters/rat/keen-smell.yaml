id: monsters.rat.keen-smell
type: monsterAction
extends: monster-actions.keen-smell
