id: monsters.giant-frog.standing-leap
type: monsterAction
extends: monster-actions.standing-leap
