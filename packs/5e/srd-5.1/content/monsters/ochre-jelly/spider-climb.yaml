id: monsters.ochre-jelly.spider-climb
type: monsterAction
extends: monster-actions.spider-climb
