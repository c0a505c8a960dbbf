id: monsters.adult-bronze-dragon.change-shape
type: monsterAction
extends: monster-actions.change-shape
