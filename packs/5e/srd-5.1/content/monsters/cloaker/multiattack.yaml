id: monsters.cloaker.multiattack
type: monsterAction
fields: { attack1: monsters.cloaker.bite, attack2: monsters.cloaker.tail }
