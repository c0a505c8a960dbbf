id: monsters.blood-hawk.pack-tactics
type: monsterAction
extends: monster-actions.pack-tactics
