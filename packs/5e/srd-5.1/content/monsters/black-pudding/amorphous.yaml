id: monsters.black-pudding.amorphous
type: monsterAction
extends: monster-actions.amorphous
