id: monsters.ettercap.web-walker
type: monsterAction
extends: monster-actions.web-walker
