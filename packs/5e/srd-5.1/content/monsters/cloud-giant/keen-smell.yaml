id: monsters.cloud-giant.keen-smell
type: monsterAction
extends: monster-actions.keen-smell
