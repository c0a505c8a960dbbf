id: monsters.marilith.teleport
type: monsterAction
extends: monster-actions.teleport
