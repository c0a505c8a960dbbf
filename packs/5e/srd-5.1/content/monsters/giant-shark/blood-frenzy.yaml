id: monsters.giant-shark.blood-frenzy
type: monsterAction
extends: monster-actions.blood-frenzy
