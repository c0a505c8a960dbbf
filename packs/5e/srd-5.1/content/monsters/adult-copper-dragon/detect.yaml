id: monsters.adult-copper-dragon.detect
type: monsterAction
extends: monster-actions.detect
