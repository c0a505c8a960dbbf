id: monsters.giant-octopus.underwater-camouflage
type: monsterAction
extends: monster-actions.underwater-camouflage
