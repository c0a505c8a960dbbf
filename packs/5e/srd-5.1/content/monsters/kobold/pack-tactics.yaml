id: monsters.kobold.pack-tactics
type: monsterAction
extends: monster-actions.pack-tactics
