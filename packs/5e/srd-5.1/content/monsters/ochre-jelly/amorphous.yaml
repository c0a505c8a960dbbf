id: monsters.ochre-jelly.amorphous
type: monsterAction
extends: monster-actions.amorphous
