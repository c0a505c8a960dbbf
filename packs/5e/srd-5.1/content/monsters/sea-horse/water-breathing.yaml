id: monsters.sea-horse.water-breathing
type: monsterAction
extends: monster-actions.water-breathing
