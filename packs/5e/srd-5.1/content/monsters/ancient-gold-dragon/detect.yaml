id: monsters.ancient-gold-dragon.detect
type: monsterAction
extends: monster-actions.detect
