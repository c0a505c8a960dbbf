id: monsters.gnoll.rampage
type: monsterAction
extends: monster-actions.rampage
