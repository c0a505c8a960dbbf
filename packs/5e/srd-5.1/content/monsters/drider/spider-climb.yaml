id: monsters.drider.spider-climb
type: monsterAction
extends: monster-actions.spider-climb
