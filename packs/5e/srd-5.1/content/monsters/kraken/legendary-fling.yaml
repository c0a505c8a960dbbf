id: monsters.kraken.legendary-fling
type: monsterAction
extends: monsters.kraken.fling
fields: { kind: legendary }
