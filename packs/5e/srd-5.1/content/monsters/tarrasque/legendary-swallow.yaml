id: monsters.tarrasque.legendary-swallow
type: monsterAction
extends: monsters.tarrasque.swallow
fields: { kind: legendary, cost: 2 }
