id: monsters.owl.flyby
type: monsterAction
extends: monster-actions.flyby
