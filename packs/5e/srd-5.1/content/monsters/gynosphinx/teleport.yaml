id: monsters.gynosphinx.teleport
type: monsterAction
fields: { kind: legendary, cost: 2 }
