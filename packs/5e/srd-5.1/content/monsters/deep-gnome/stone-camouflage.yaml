id: monsters.deep-gnome.stone-camouflage
type: monsterAction
extends: monster-actions.stone-camouflage
