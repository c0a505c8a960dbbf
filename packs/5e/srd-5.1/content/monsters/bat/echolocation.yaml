id: monsters.bat.echolocation
type: monsterAction
extends: monster-actions.echolocation
