id: monsters.aboleth.detect
type: monsterAction
extends: monster-actions.detect
