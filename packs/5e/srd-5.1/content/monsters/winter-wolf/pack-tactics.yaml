id: monsters.winter-wolf.pack-tactics
type: monsterAction
extends: monster-actions.pack-tactics
