id: monsters.swarm-of-poisonous-snakes.swarm
type: monsterAction
extends: monster-actions.swarm
