id: monsters.centaur.multiattack
type: monsterAction
fields: { attack1: monsters.centaur.pike, attack2: monsters.centaur.hooves }
