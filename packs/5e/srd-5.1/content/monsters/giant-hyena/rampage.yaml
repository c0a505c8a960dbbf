id: monsters.giant-hyena.rampage
type: monsterAction
extends: monster-actions.rampage
