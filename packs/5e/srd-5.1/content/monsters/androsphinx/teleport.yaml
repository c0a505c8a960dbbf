id: monsters.androsphinx.teleport
type: monsterAction
fields: { kind: legendary, cost: 2 }
