id: monsters.stone-golem.magic-weapons
type: monsterAction
extends: monster-actions.magic-weapons
