id: monsters.iron-golem.magic-resistance
type: monsterAction
extends: monster-actions.magic-resistance
