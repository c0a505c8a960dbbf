id: monsters.planetar.divine-awareness
type: monsterAction
extends: monster-actions.divine-awareness
