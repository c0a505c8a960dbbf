id: monsters.ettin.wakeful
type: monsterAction
extends: monster-actions.wakeful
