id: monsters.ancient-white-dragon.ice-walk
type: monsterAction
extends: monster-actions.ice-walk
