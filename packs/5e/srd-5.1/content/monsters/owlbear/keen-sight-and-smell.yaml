id: monsters.owlbear.keen-sight-and-smell
type: monsterAction
extends: monster-actions.keen-sight-and-smell
