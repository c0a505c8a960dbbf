id: monsters.grick.stone-camouflage
type: monsterAction
extends: monster-actions.stone-camouflage
