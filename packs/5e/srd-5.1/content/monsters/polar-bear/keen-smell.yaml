id: monsters.polar-bear.keen-smell
type: monsterAction
extends: monster-actions.keen-smell
