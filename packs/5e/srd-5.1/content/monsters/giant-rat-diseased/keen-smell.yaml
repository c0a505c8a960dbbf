id: monsters.giant-rat-diseased.keen-smell
type: monsterAction
extends: monster-actions.keen-smell
