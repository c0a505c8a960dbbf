id: monsters.ape.multiattack
type: monsterAction
fields: { attack1: monsters.ape.fist, attack2: monsters.ape.fist }
