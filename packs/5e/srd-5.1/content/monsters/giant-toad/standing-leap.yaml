id: monsters.giant-toad.standing-leap
type: monsterAction
extends: monster-actions.standing-leap
