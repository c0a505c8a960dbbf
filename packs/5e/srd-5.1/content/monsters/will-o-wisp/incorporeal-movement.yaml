id: monsters.will-o-wisp.incorporeal-movement
type: monsterAction
extends: monster-actions.incorporeal-movement
