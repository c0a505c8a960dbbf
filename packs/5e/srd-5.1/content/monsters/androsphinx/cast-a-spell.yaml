id: monsters.androsphinx.cast-a-spell
type: monsterAction
extends: monster-actions.cast-a-spell
