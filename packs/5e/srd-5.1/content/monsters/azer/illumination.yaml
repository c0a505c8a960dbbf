id: monsters.azer.illumination
type: monsterAction
extends: monster-actions.illumination
