id: monsters.ochre-jelly.split
type: monsterAction
extends: monster-actions.split
