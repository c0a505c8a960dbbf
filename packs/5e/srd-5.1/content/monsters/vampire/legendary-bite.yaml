id: monsters.vampire.legendary-bite
type: monsterAction
extends: monsters.vampire.bite
fields: { kind: legendary, cost: 2 }
