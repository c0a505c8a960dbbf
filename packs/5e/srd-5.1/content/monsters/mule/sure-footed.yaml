id: monsters.mule.sure-footed
type: monsterAction
extends: monster-actions.sure-footed
