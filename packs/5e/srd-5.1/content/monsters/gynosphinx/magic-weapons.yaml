id: monsters.gynosphinx.magic-weapons
type: monsterAction
extends: monster-actions.magic-weapons
