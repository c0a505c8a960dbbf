id: monsters.hyena.pack-tactics
type: monsterAction
extends: monster-actions.pack-tactics
