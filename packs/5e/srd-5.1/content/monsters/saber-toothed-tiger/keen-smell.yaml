id: monsters.saber-toothed-tiger.keen-smell
type: monsterAction
extends: monster-actions.keen-smell
