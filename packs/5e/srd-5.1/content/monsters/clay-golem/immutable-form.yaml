id: monsters.clay-golem.immutable-form
type: monsterAction
extends: monster-actions.immutable-form
