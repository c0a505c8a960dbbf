id: monsters.hunter-shark.blood-frenzy
type: monsterAction
extends: monster-actions.blood-frenzy
