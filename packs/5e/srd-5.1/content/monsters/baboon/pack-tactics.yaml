id: monsters.baboon.pack-tactics
type: monsterAction
extends: monster-actions.pack-tactics
