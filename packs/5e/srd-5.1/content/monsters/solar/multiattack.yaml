id: monsters.solar.multiattack
type: monsterAction
fields: { attack1: monsters.solar.greatsword, attack2: monsters.solar.greatsword }
