id: monsters.worg.keen-hearing-and-smell
type: monsterAction
extends: monster-actions.keen-hearing-and-smell
