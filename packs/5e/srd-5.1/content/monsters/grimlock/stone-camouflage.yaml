id: monsters.grimlock.stone-camouflage
type: monsterAction
extends: monster-actions.stone-camouflage
