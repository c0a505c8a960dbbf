id: monsters.ettercap.web-sense
type: monsterAction
extends: monster-actions.web-sense
