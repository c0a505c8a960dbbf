id: monsters.giant-bat.echolocation
type: monsterAction
extends: monster-actions.echolocation
