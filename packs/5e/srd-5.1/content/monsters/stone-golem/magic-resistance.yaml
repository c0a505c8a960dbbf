id: monsters.stone-golem.magic-resistance
type: monsterAction
extends: monster-actions.magic-resistance
