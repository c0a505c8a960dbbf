id: monsters.couatl.magic-weapons
type: monsterAction
extends: monster-actions.magic-weapons
