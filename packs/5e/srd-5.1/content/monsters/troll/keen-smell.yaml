id: monsters.troll.keen-smell
type: monsterAction
extends: monster-actions.keen-smell
