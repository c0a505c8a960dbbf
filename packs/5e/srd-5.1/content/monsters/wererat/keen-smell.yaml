id: monsters.wererat.keen-smell
type: monsterAction
extends: monster-actions.keen-smell
