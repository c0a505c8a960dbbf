id: monsters.nalfeshnee.teleport
type: monsterAction
extends: monster-actions.teleport
