id: monsters.cultist.dark-devotion
type: monsterAction
extends: monster-actions.dark-devotion
