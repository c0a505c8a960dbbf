id: monsters.efreeti.elemental-demise
type: monsterAction
extends: monster-actions.elemental-demise
