id: monsters.drider.web-walker
type: monsterAction
extends: monster-actions.web-walker
