id: monsters.young-white-dragon.ice-walk
type: monsterAction
extends: monster-actions.ice-walk
