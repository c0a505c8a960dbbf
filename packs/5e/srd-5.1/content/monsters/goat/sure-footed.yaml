id: monsters.goat.sure-footed
type: monsterAction
extends: monster-actions.sure-footed
