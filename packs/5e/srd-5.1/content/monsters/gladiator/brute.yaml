id: monsters.gladiator.brute
type: monsterAction
extends: monster-actions.brute
