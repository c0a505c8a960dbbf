id: monsters.octopus.underwater-camouflage
type: monsterAction
extends: monster-actions.underwater-camouflage
