id: monsters.killer-whale.echolocation
type: monsterAction
extends: monster-actions.echolocation
