id: monsters.clay-golem.magic-resistance
type: monsterAction
extends: monster-actions.magic-resistance
