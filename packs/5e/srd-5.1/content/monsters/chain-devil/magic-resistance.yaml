id: monsters.chain-devil.magic-resistance
type: monsterAction
extends: monster-actions.magic-resistance
