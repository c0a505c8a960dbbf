id: monsters.cult-fanatic.multiattack
type: monsterAction
fields: { attack1: monsters.cult-fanatic.dagger, attack2: monsters.cult-fanatic.dagger }
