id: monsters.giant-octopus.water-breathing
type: monsterAction
extends: monster-actions.water-breathing
