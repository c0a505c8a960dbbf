id: monsters.adult-bronze-dragon.amphibious
type: monsterAction
extends: monster-actions.amphibious
