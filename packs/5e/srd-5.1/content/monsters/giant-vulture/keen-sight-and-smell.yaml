id: monsters.giant-vulture.keen-sight-and-smell
type: monsterAction
extends: monster-actions.keen-sight-and-smell
