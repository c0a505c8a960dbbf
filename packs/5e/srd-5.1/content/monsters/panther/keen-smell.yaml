id: monsters.panther.keen-smell
type: monsterAction
extends: monster-actions.keen-smell
