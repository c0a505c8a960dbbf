id: monsters.knight.brave
type: monsterAction
extends: monster-actions.brave
