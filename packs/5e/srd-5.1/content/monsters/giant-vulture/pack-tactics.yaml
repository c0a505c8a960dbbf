id: monsters.giant-vulture.pack-tactics
type: monsterAction
extends: monster-actions.pack-tactics
