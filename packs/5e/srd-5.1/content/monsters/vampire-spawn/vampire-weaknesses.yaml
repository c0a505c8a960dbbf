id: monsters.vampire-spawn.vampire-weaknesses
type: monsterAction
extends: monsters.vampire.vampire-weaknesses
