id: monsters.tarrasque.chomp
type: monsterAction
extends: monsters.tarrasque.bite
fields: { kind: legendary, cost: 2 }
