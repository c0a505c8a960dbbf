id: monsters.adult-red-dragon.detect
type: monsterAction
extends: monster-actions.detect
