id: monsters.ancient-white-dragon.detect
type: monsterAction
extends: monster-actions.detect
