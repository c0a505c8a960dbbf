id: monsters.earth-elemental.siege-monster
type: monsterAction
extends: monster-actions.siege-monster
