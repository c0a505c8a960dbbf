id: monsters.giant-fire-beetle.illumination
type: monsterAction
extends: monster-actions.illumination
