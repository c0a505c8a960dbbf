id: monsters.gladiator.brave
type: monsterAction
extends: monster-actions.brave
