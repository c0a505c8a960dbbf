id: monsters.ancient-copper-dragon.detect
type: monsterAction
extends: monster-actions.detect
