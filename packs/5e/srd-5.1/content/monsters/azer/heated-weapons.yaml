id: monsters.azer.heated-weapons
type: monsterAction
extends: monster-actions.heated-weapons
