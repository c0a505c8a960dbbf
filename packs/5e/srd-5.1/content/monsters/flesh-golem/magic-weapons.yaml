id: monsters.flesh-golem.magic-weapons
type: monsterAction
extends: monster-actions.magic-weapons
