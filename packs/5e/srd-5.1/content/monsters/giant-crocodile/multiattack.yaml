id: monsters.giant-crocodile.multiattack
type: monsterAction
fields: { attack1: monsters.giant-crocodile.bite, attack2: monsters.giant-crocodile.tail }
