id: monsters.androsphinx.magic-weapons
type: monsterAction
extends: monster-actions.magic-weapons
