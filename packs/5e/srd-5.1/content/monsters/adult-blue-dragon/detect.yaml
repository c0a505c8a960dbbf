id: monsters.adult-blue-dragon.detect
type: monsterAction
extends: monster-actions.detect
