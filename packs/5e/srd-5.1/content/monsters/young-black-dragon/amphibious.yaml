id: monsters.young-black-dragon.amphibious
type: monsterAction
extends: monster-actions.amphibious
