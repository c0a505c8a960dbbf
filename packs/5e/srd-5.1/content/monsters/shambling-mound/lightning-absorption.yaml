id: monsters.shambling-mound.lightning-absorption
type: monsterAction
extends: monster-actions.lightning-absorption
