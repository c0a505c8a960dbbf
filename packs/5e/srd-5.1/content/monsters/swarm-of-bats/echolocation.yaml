id: monsters.swarm-of-bats.echolocation
type: monsterAction
extends: monster-actions.echolocation
