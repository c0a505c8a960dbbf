id: monsters.ancient-green-dragon.detect
type: monsterAction
extends: monster-actions.detect
