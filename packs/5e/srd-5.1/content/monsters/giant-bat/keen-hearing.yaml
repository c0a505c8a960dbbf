id: monsters.giant-bat.keen-hearing
type: monsterAction
extends: monster-actions.keen-hearing
