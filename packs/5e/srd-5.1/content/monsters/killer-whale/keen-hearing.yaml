id: monsters.killer-whale.keen-hearing
type: monsterAction
extends: monster-actions.keen-hearing
