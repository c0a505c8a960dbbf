id: monsters.ettercap.spider-climb
type: monsterAction
extends: monster-actions.spider-climb
