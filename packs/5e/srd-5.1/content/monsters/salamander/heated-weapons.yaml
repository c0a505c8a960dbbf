id: monsters.salamander.heated-weapons
type: monsterAction
extends: monster-actions.heated-weapons
