id: monsters.specter.incorporeal-movement
type: monsterAction
extends: monster-actions.incorporeal-movement
