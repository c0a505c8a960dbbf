id: monsters.adult-white-dragon.detect
type: monsterAction
extends: monster-actions.detect
