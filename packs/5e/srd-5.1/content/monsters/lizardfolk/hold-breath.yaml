id: monsters.lizardfolk.hold-breath
type: monsterAction
extends: monster-actions.hold-breath
