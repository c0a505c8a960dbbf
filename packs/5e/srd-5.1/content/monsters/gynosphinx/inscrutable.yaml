id: monsters.gynosphinx.inscrutable
type: monsterAction
extends: monster-actions.inscrutable
