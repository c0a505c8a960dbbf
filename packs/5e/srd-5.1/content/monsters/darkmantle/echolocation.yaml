id: monsters.darkmantle.echolocation
type: monsterAction
extends: monster-actions.echolocation
