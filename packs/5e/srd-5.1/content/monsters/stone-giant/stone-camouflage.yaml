id: monsters.stone-giant.stone-camouflage
type: monsterAction
extends: monster-actions.stone-camouflage
