id: monsters.adult-bronze-dragon.detect
type: monsterAction
extends: monster-actions.detect
