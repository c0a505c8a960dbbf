id: monsters.giant-rat.keen-smell
type: monsterAction
extends: monster-actions.keen-smell
