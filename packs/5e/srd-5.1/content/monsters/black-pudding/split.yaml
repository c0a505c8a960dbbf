id: monsters.black-pudding.split
type: monsterAction
extends: monster-actions.split
