id: monsters.tribal-warrior.pack-tactics
type: monsterAction
extends: monster-actions.pack-tactics
