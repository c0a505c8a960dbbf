id: monsters.lion.pack-tactics
type: monsterAction
extends: monster-actions.pack-tactics
