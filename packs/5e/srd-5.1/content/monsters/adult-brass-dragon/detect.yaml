id: monsters.adult-brass-dragon.detect
type: monsterAction
extends: monster-actions.detect
