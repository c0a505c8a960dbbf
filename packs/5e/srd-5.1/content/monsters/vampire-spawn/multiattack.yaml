id: monsters.vampire-spawn.multiattack
type: monsterAction
fields: { attack1: monsters.vampire-spawn.claws, attack2: monsters.vampire-spawn.claws }
