id: monsters.adult-green-dragon.detect
type: monsterAction
extends: monster-actions.detect
