id: monsters.vampire-spawn.spider-climb
type: monsterAction
extends: monster-actions.spider-climb
