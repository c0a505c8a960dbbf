id: monsters.flesh-golem.magic-resistance
type: monsterAction
extends: monster-actions.magic-resistance
