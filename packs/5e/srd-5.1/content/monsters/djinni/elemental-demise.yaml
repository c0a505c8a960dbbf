id: monsters.djinni.elemental-demise
type: monsterAction
extends: monster-actions.elemental-demise
