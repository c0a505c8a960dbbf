id: monsters.black-bear.keen-smell
type: monsterAction
extends: monster-actions.keen-smell
