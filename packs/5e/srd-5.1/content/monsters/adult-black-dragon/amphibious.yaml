id: monsters.adult-black-dragon.amphibious
type: monsterAction
extends: monster-actions.amphibious
