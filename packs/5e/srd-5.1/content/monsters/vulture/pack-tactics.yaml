id: monsters.vulture.pack-tactics
type: monsterAction
extends: monster-actions.pack-tactics
