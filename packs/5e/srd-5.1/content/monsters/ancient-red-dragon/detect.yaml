id: monsters.ancient-red-dragon.detect
type: monsterAction
extends: monster-actions.detect
