id: monsters.lizardfolk.multiattack
type: monsterAction
fields: { attack1: monsters.lizardfolk.bite, attack2: monsters.lizardfolk.heavy-club }
