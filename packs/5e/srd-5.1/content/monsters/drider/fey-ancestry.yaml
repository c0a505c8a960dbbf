id: monsters.drider.fey-ancestry
type: monsterAction
extends: monster-actions.fey-ancestry
