id: monsters.cult-fanatic.dark-devotion
type: monsterAction
extends: monster-actions.dark-devotion
