id: monsters.storm-giant.amphibious
type: monsterAction
extends: monster-actions.amphibious
