id: monsters.sahuagin.blood-frenzy
type: monsterAction
extends: monster-actions.blood-frenzy
