id: monsters.shield-guardian.regeneration
type: monsterAction
extends: monster-actions.regeneration
