id: monsters.ancient-black-dragon.detect
type: monsterAction
extends: monster-actions.detect
