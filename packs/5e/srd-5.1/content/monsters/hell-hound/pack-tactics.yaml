id: monsters.hell-hound.pack-tactics
type: monsterAction
extends: monster-actions.pack-tactics
