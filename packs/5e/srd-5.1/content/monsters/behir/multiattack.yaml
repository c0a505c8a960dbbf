id: monsters.behir.multiattack
type: monsterAction
fields: { attack1: monsters.behir.bite, attack2: monsters.behir.constrict }
