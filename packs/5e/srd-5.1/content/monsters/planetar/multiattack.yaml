id: monsters.planetar.multiattack
type: monsterAction
fields: { attack1: monsters.planetar.greatsword, attack2: monsters.planetar.greatsword }
