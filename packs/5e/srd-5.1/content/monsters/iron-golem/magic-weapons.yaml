id: monsters.iron-golem.magic-weapons
type: monsterAction
extends: monster-actions.magic-weapons
