id: monsters.balor.teleport
type: monsterAction
extends: monster-actions.teleport
