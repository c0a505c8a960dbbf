id: monsters.ancient-bronze-dragon.amphibious
type: monsterAction
extends: monster-actions.amphibious
