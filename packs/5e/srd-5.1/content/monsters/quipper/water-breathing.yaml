id: monsters.quipper.water-breathing
type: monsterAction
extends: monster-actions.water-breathing
