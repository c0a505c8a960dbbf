id: monsters.stone-golem.immutable-form
type: monsterAction
extends: monster-actions.immutable-form
