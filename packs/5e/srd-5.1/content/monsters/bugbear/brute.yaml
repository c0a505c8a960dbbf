id: monsters.bugbear.brute
type: monsterAction
extends: monster-actions.brute
