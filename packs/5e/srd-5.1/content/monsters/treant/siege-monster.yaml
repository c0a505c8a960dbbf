id: monsters.treant.siege-monster
type: monsterAction
extends: monster-actions.siege-monster
