id: monsters.adult-white-dragon.ice-walk
type: monsterAction
extends: monster-actions.ice-walk
