id: monsters.hunter-shark.water-breathing
type: monsterAction
extends: monster-actions.water-breathing
