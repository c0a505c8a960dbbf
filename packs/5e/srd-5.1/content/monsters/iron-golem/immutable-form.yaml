id: monsters.iron-golem.immutable-form
type: monsterAction
extends: monster-actions.immutable-form
