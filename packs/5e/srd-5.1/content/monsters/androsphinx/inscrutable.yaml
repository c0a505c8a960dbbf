id: monsters.androsphinx.inscrutable
type: monsterAction
extends: monster-actions.inscrutable
