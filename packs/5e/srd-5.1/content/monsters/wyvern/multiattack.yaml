id: monsters.wyvern.multiattack
type: monsterAction
fields: { attack1: monsters.wyvern.bite, attack2: monsters.wyvern.stinger }
