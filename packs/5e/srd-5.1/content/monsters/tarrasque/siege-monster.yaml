id: monsters.tarrasque.siege-monster
type: monsterAction
extends: monster-actions.siege-monster
