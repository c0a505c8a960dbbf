id: monsters.giant-sea-horse.water-breathing
type: monsterAction
extends: monster-actions.water-breathing
