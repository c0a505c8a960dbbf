id: monsters.flesh-golem.lightning-absorption
type: monsterAction
extends: monster-actions.lightning-absorption
