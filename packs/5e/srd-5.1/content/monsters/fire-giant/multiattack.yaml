id: monsters.fire-giant.multiattack
type: monsterAction
fields: { attack1: monsters.fire-giant.greatsword, attack2: monsters.fire-giant.greatsword }
