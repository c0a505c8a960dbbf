id: monsters.wraith.incorporeal-movement
type: monsterAction
extends: monster-actions.incorporeal-movement
