id: monsters.swarm-of-quippers.blood-frenzy
type: monsterAction
extends: monster-actions.blood-frenzy
