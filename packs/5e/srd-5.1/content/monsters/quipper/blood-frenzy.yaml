id: monsters.quipper.blood-frenzy
type: monsterAction
extends: monster-actions.blood-frenzy
