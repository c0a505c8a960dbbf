id: monsters.giant-owl.keen-hearing-and-sight
type: monsterAction
extends: monster-actions.keen-hearing-and-sight
