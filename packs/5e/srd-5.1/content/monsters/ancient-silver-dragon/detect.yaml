id: monsters.ancient-silver-dragon.detect
type: monsterAction
extends: monster-actions.detect
