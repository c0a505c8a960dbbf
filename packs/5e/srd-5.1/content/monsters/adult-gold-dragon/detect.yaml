id: monsters.adult-gold-dragon.detect
type: monsterAction
extends: monster-actions.detect
