id: monsters.kraken.amphibious
type: monsterAction
extends: monster-actions.amphibious
