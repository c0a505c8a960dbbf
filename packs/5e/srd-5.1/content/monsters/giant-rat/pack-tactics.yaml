id: monsters.giant-rat.pack-tactics
type: monsterAction
extends: monster-actions.pack-tactics
