id: monsters.giant-rat-diseased.pack-tactics
type: monsterAction
extends: monster-actions.pack-tactics
