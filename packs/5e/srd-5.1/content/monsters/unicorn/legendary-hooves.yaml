id: monsters.unicorn.legendary-hooves
type: monsterAction
extends: monsters.unicorn.hooves
fields: { kind: legendary }
