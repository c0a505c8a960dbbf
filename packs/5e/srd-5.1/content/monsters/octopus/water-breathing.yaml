id: monsters.octopus.water-breathing
type: monsterAction
extends: monster-actions.water-breathing
