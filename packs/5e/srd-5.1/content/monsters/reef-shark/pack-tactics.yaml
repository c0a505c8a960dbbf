id: monsters.reef-shark.pack-tactics
type: monsterAction
extends: monster-actions.pack-tactics
