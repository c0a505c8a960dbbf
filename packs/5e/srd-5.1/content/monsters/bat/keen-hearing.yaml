id: monsters.bat.keen-hearing
type: monsterAction
extends: monster-actions.keen-hearing
