id: monsters.jackal.pack-tactics
type: monsterAction
extends: monster-actions.pack-tactics
