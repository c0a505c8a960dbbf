id: monsters.giant-shark.water-breathing
type: monsterAction
extends: monster-actions.water-breathing
