id: monsters.giant-weasel.keen-hearing-and-smell
type: monsterAction
extends: monster-actions.keen-hearing-and-smell
