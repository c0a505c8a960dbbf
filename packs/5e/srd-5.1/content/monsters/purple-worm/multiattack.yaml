id: monsters.purple-worm.multiattack
type: monsterAction
fields: { attack1: monsters.purple-worm.bite, attack2: monsters.purple-worm.tail-stinger }
