id: monsters.kraken.legendary-lightning-storm
type: monsterAction
extends: monsters.kraken.lightning-storm
fields: { kind: legendary, cost: 2 }
