id: monsters.thug.pack-tactics
type: monsterAction
extends: monster-actions.pack-tactics
