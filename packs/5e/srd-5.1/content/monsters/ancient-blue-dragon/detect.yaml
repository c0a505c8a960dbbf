id: monsters.ancient-blue-dragon.detect
type: monsterAction
extends: monster-actions.detect
