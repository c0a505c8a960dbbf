id: monsters.vampire.multiattack
type: monsterAction
fields: { attack1: monsters.vampire.unarmed-strike, attack2: monsters.vampire.unarmed-strike }
