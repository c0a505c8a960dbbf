id: monsters.storm-giant.multiattack
type: monsterAction
fields: { attack1: monsters.storm-giant.greatsword, attack2: monsters.storm-giant.greatsword }
