id: monsters.adult-black-dragon.detect
type: monsterAction
extends: monster-actions.detect
