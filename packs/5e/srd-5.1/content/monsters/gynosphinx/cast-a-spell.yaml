id: monsters.gynosphinx.cast-a-spell
type: monsterAction
extends: monster-actions.cast-a-spell
