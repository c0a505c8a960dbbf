id: monsters.hydra.wakeful
type: monsterAction
extends: monster-actions.wakeful
