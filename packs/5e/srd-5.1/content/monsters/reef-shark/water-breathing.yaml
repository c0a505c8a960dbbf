id: monsters.reef-shark.water-breathing
type: monsterAction
extends: monster-actions.water-breathing
