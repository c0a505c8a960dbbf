id: monsters.knight.multiattack
type: monsterAction
fields: { attack1: monsters.knight.greatsword, attack2: monsters.knight.greatsword }
