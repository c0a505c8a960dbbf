id: monsters.giant-goat.sure-footed
type: monsterAction
extends: monster-actions.sure-footed
