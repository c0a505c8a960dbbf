id: monsters.flesh-golem.immutable-form
type: monsterAction
extends: monster-actions.immutable-form
