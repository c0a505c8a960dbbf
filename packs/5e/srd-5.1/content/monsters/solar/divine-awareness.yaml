id: monsters.solar.divine-awareness
type: monsterAction
extends: monster-actions.divine-awareness
