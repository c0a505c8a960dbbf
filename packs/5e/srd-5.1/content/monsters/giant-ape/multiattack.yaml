id: monsters.giant-ape.multiattack
type: monsterAction
fields: { attack1: monsters.giant-ape.fist, attack2: monsters.giant-ape.fist }
