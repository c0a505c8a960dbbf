id: monsters.werebear.keen-smell
type: monsterAction
extends: monster-actions.keen-smell
