id: monsters.ancient-brass-dragon.detect
type: monsterAction
extends: monster-actions.detect
