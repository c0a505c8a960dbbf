id: monsters.kraken.siege-monster
type: monsterAction
extends: monster-actions.siege-monster
