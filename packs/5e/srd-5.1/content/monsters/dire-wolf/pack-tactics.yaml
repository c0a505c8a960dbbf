id: monsters.dire-wolf.pack-tactics
type: monsterAction
extends: monster-actions.pack-tactics
