id: monsters.ancient-bronze-dragon.detect
type: monsterAction
extends: monster-actions.detect
