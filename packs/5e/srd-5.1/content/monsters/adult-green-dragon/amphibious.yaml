id: monsters.adult-green-dragon.amphibious
type: monsterAction
extends: monster-actions.amphibious
