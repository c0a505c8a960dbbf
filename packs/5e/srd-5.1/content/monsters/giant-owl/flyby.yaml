id: monsters.giant-owl.flyby
type: monsterAction
extends: monster-actions.flyby
