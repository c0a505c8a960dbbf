id: monsters.unicorn.multiattack
type: monsterAction
fields: { attack1: monsters.unicorn.hooves, attack2: monsters.unicorn.horn }
