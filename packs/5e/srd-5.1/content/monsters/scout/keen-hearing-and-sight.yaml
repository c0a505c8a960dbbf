id: monsters.scout.keen-hearing-and-sight
type: monsterAction
extends: monster-actions.keen-hearing-and-sight
