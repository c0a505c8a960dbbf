id: monsters.adult-silver-dragon.detect
type: monsterAction
extends: monster-actions.detect
