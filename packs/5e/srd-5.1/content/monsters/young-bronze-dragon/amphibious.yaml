id: monsters.young-bronze-dragon.amphibious
type: monsterAction
extends: monster-actions.amphibious
