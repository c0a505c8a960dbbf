id: monsters.clay-golem.magic-weapons
type: monsterAction
extends: monster-actions.magic-weapons
