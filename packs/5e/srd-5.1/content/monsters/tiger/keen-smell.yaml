id: monsters.tiger.keen-smell
type: monsterAction
extends: monster-actions.keen-smell
